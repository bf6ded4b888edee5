// What the pages of the day do: the board, and the site's printed code.

// The board asks again every few seconds. It is not redrawn under a finger, or with an answer from before the last action.
if (document.getElementById('board')) {
  let touched = 0;
  let drawn = '';
  const touch = () => touched = Date.now();
  document.addEventListener('pointerdown', touch);
  document.addEventListener('keydown', touch);
  $(document).on('pfAjaxComplete', () => {
    touch();
    drawn = '';
  });
  const poll = async () => {
    if (document.hidden) return;
    const asked = Date.now();
    const html = await fetch(document.getElementById('board').dataset.from, {redirect: 'error', signal: AbortSignal.timeout(10000)})
      .then(answer => answer.ok ? answer.text() : null)
      .catch(() => null);
    document.getElementById('stale').hidden = html !== null;
    if (html !== null && html !== drawn && touched < asked - 2000) document.getElementById('board').innerHTML = drawn = html;
  };
  setInterval(poll, 5000);
  document.addEventListener('visibilitychange', poll);

  // A row's button presses the page's own, which knows how to ask and to send.
  document.addEventListener('click', ({target}) => {
    const {step, signUp, name} = target.dataset;
    if (!step) return;
    document.getElementById('steps').elements.signUp.value = signUp;
    document.getElementById(`steps:${step}`).click();
    if (step === 'absent') document.querySelector('.ui-confirm-dialog-message').prepend(`${name}: `);
  });
}

document.addEventListener('click', ({target}) => target.id === 'locate' && navigator.geolocation.getCurrentPosition(
  ({coords}) => document.getElementById('poster:position').value = `${coords.latitude.toFixed(5)}, ${coords.longitude.toFixed(5)}`,
  () => document.getElementById('unlocated').hidden = false,
  {enableHighAccuracy: true, timeout: 15000}));
// The second tap of a double one on a dialog's button would follow the link that lies beneath it.
document.addEventListener('click', event => {
  if (event.detail > 1 && event.target.closest('.turnout a')) event.preventDefault();
});
