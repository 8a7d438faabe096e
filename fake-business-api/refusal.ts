/** The API says no. A value and not an Error, since refusing is ordinary work and needs no stack. */
export class Refusal {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly message: string,
  ) {}
}
