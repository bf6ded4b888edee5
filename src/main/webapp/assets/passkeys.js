// Asks the device for a passkey, or for a new one, and sends its answer with the button's form.
for (const button of document.querySelectorAll('[data-passkey]')) {
  if (!window.PublicKeyCredential?.parseRequestOptionsFromJSON) break;
  button.hidden = false;
  // Enter in a form that has no other button would send it without an answer.
  if (button.dataset.passkey === 'create') button.form.addEventListener('submit', event => {
    event.preventDefault();
    button.click();
  });
  button.addEventListener('click', async () => {
    const options = JSON.parse(button.dataset.options);
    try {
      const credential = button.dataset.passkey === 'create'
        ? await navigator.credentials.create({publicKey: PublicKeyCredential.parseCreationOptionsFromJSON(options)})
        : await navigator.credentials.get({publicKey: PublicKeyCredential.parseRequestOptionsFromJSON(options)});
      button.form.elements.passkey.value = JSON.stringify(credential);
      button.form.submit();
    } catch {
      button.nextElementSibling.hidden = false;
    }
  });
}
