/** Tells the visitor what to do next. The page cannot be seen in VR, so the same words go on signs in the scene. */
window.showStatus = (heading, text) => {
  const panel = document.querySelector('.status');
  const words = `${heading}\n${text}`;
  if (panel.textContent === words) return;
  panel.textContent = words;
  for (const sign of document.querySelectorAll('.progress')) sign.setAttribute('sign', { heading, text });
};
