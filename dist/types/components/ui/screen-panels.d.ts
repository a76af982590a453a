import { Component } from '../../aframe/component';
declare const attributes: {};
/** Shows the HTML elements inside it as panels on the screen, clear of the controls, and in fullscreen too. */
export declare class ScreenPanels extends Component<typeof attributes> {
    static attributes: {};
}
declare module '../lookup' {
    interface Components {
        'screen-panels': ScreenPanels;
    }
}
export {};
