// Looks after an example's <details class="help">. Load it with `defer`.
(() => {
  const help = document.querySelector('.help');
  const link = (href, textContent) => Object.assign(document.createElement('a'), { href, textContent });
  const links = document.createElement('nav');
  links.append(
    link('index.html', 'All examples'),
    window.xr ? link('?', 'No emulator') : link('?emulate', 'Emulate a headset'),
  );
  help.append(links);

  help.open = matchMedia('(width >= 900px) and (height >= 560px)').matches;
})();
