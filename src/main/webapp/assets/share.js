// The page that shares shifts: copying, and the picture. It is drawn here, because the browser has fonts for every script and a server may have none.

document.addEventListener('click', async ({target}) => {
  const source = document.getElementById(target.dataset?.copy);
  if (!source) return;
  getSelection().selectAllChildren(source);
  // The clipboard's own API exists only under https.
  await (navigator.clipboard?.writeText(source.textContent) ?? document.execCommand('copy'));
  target.textContent = target.dataset.done;
});

async function drawShifts() {
  const picture = document.querySelector('#picture:not([src])');
  if (!picture) return;
  const [WIDTH, MARGIN, LINE, HEAD, CODE] = [750, 40, 42, 130, 370];
  const load = async src => {
    const image = Object.assign(new Image(), {src});
    return image.decode().then(() => image, () => null);
  };
  const [code, logo] = await Promise.all([load(picture.dataset.code), picture.dataset.logo && load(picture.dataset.logo)]);
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d');
  const font = (bold, size = 28) => pen.font = `${bold ? 700 : 400} ${size}px system-ui, sans-serif`;
  const wrap = (text, bold) => {
    font(bold);
    const lines = [''];
    for (const {segment} of new Intl.Segmenter().segment(text)) {
      const line = lines.pop() + segment;
      const end = line.lastIndexOf(' ') > 0 ? line.lastIndexOf(' ') : line.length - segment.length;
      lines.push(...pen.measureText(line).width > WIDTH - 2 * MARGIN ? [line.slice(0, end), line.slice(end).trimStart()] : [line]);
    }
    return lines.map((line, index) => ({line, bold, above: index > 0 ? 0 : bold ? 26 : 10}));
  };

  // The text is a title, a block for each day, and the link, which the code stands for.
  const [title, ...days] = document.getElementById('announcement').textContent.split('\n\n').slice(0, -1);
  const lines = days.flatMap(day => day.split('\n').flatMap((text, index) => wrap(text, index === 0)));
  Object.assign(canvas, {width: WIDTH, height: HEAD + lines.reduce((sum, {above}) => sum + above + LINE, 0) + CODE + 100});
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, WIDTH, canvas.height);
  pen.fillStyle = picture.dataset.colour;
  pen.fillRect(0, 0, WIDTH, HEAD);
  pen.fillStyle = '#fff';
  let left = MARGIN;
  if (logo) {
    const scale = Math.min(80 / logo.height, 180 / logo.width);
    const [width, height] = [logo.width * scale, logo.height * scale];
    pen.fillRect(left, (HEAD - height) / 2 - 6, width + 12, height + 12);
    pen.drawImage(logo, left + 6, (HEAD - height) / 2, width, height);
    left += width + 36;
  }
  font(true, 38);
  pen.fillText(title, left, HEAD / 2 + 13, WIDTH - MARGIN - left);
  let y = HEAD;
  for (const {line, bold, above} of lines) {
    font(bold);
    pen.fillStyle = bold ? picture.dataset.colour : '#1d2521';
    pen.fillText(line, MARGIN, y += above + LINE);
  }
  pen.drawImage(code, (WIDTH - CODE) / 2, y + 30);
  font(true);
  pen.textAlign = 'center';
  pen.fillText(picture.dataset.caption, WIDTH / 2, y + CODE + 50);
  picture.src = document.getElementById('savePicture').href = canvas.toDataURL();
}
drawShifts();
$(document).on('pfAjaxComplete', drawShifts);
