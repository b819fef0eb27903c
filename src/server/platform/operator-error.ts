/** A failure that whoever runs the server can mend. It is shown as one line, with no stack. */
export class OperatorError extends Error {}
