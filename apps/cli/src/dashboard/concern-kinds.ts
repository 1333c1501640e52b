/** The built-in reasons for attention. They stand here so that the help loads no provider. */
export const concernKinds = ['awaiting-reply', 'failed-solution', 'newcomer', 'severe', 'heated'];
