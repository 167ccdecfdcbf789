// Douyin's globals, in the terms of WeChat's typings.

declare const tt: WechatMinigame.Wx;
declare const TTWebAssembly: typeof WXWebAssembly;
