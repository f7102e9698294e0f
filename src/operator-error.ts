/** A fault that the operator can mend. The program prints its message as one line, with no stack, and exits with 1. */
export class OperatorError extends Error {
  override readonly name = 'OperatorError';
}
