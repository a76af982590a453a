const WORD_FIELDS = '.lil-string input, .lil-color input[type=text]';

/**
 * A control keeps the focus after it has been used, and would swallow the keys that sail. This hands them to the scene
 * when the pointer goes there, or when a letter is pressed anywhere but in a field for words.
 * Call it before the scene is made, so that it hears each key first.
 */
export function giveKeysToScene(stage) {
  const focusScene = () => {
    const canvas = stage.querySelector('.a-canvas');
    if (!stage.contains(document.activeElement)) canvas?.focus({ preventScroll: true });
    return canvas;
  };
  stage.addEventListener('pointerenter', ({ buttons }) => buttons || focusScene());
  stage.addEventListener('pointerdown', focusScene);
  addEventListener(
    'keydown',
    (event) => {
      const isLetter = event.code.startsWith('Key') && !(event.ctrlKey || event.altKey || event.metaKey);
      if (!isLetter || stage.contains(event.target) || event.target.matches(WORD_FIELDS)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      focusScene()?.dispatchEvent(new KeyboardEvent('keydown', event));
    },
    true,
  );
}
