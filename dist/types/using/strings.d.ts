/** Using and carrying things. */
export declare const USING_STRINGS: {
    use: string;
    pickUp: string;
    putDown: string;
    promptPress: string;
    promptEither: string;
    promptPressTwice: string;
    promptPinch: string;
    promptTap: string;
    promptMode: string;
    promptForward: string;
    guideUse: string;
    guideUseKeys: string;
};
export declare const translate: (name: "use" | "left" | "right" | "primary" | "secondary" | "trigger" | "grip" | "thumbstick" | "degrees" | "off" | "view" | "hintPress" | "hintTap" | "hintPinch" | "useStick" | "useRing" | "usePinch" | "useKeys" | "stickKeys" | "guideSail" | "guideSailKeys" | "faster" | "slower" | "buttonA" | "buttonB" | "buttonX" | "buttonY" | "touchpad" | "onlyButton" | "leftShoulder" | "rightShoulder" | "leftShoulderPlayStation" | "rightShoulderPlayStation" | "padDown" | "space" | "enter" | "hintPressTwice" | "lang" | "on" | "metres" | "metresPerSecond" | "percent" | "pickUp" | "putDown" | "promptPress" | "promptEither" | "promptPressTwice" | "promptPinch" | "promptTap" | "promptMode" | "promptForward" | "guideUse" | "guideUseKeys", values?: Record<string, string | number>) => string, translateOrOmit: (name: "use" | "left" | "right" | "primary" | "secondary" | "trigger" | "grip" | "thumbstick" | "degrees" | "off" | "view" | "hintPress" | "hintTap" | "hintPinch" | "useStick" | "useRing" | "usePinch" | "useKeys" | "stickKeys" | "guideSail" | "guideSailKeys" | "faster" | "slower" | "buttonA" | "buttonB" | "buttonX" | "buttonY" | "touchpad" | "onlyButton" | "leftShoulder" | "rightShoulder" | "leftShoulderPlayStation" | "rightShoulderPlayStation" | "padDown" | "space" | "enter" | "hintPressTwice" | "lang" | "on" | "metres" | "metresPerSecond" | "percent" | "pickUp" | "putDown" | "promptPress" | "promptEither" | "promptPressTwice" | "promptPinch" | "promptTap" | "promptMode" | "promptForward" | "guideUse" | "guideUseKeys", values?: Record<string, string>) => string;
