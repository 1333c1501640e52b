import { UserError } from '@threadsense/messages';

/** What a setting takes. Not a schema library's, since loading one would slow the start of every command. */
export interface Rule<Value> {
  readonly initial: Value;
  /** Completes "must be". */
  readonly expected: string;
  /** The value as the learner wants it, or `undefined` if it is not valid. */
  read(value: unknown): Value | undefined;
}

export type SettingRules = Readonly<Record<string, Rule<unknown>>>;

export type SettingsOf<Rules extends SettingRules> = { readonly [Name in keyof Rules]: Rules[Name]['initial'] };

/** Settings by name, as a user gives them. */
export type Settings = Readonly<Record<string, unknown>>;

export function rule<Value>(initial: Value, expected: string, isValid: (value: unknown) => boolean): Rule<Value> {
  return { initial, expected, read: (value) => (isValid(value) ? (value as Value) : undefined) };
}

export function isBetween(value: unknown, least: number, most: number): boolean {
  return typeof value === 'number' && value >= least && value <= most;
}

export function wholeNumber(initial: number, least: number, most: number): Rule<number> {
  const expected = `a whole number from ${least} to ${most}`;
  return rule(initial, expected, (value) => Number.isInteger(value) && isBetween(value, least, most));
}

export function realNumber(initial: number, least: number, most: number): Rule<number> {
  return rule(initial, `a number from ${least} to ${most}`, (value) => isBetween(value, least, most));
}

export function flag(initial: boolean): Rule<boolean> {
  return rule(initial, 'true or false', (value) => typeof value === 'boolean');
}

/** One of some words. The first is the default. */
export function choice<const Word extends string>(...words: Word[]): Rule<Word> {
  return rule(words[0], `one of ${words.join(', ')}`, (value) => words.includes(value as Word));
}

/** Fills in the defaults, and refuses a name or value that the learner does not take. */
export function resolveSettings<Rules extends SettingRules>(
  learner: string,
  rules: Rules,
  given: Settings,
): SettingsOf<Rules> {
  const unknown = Object.keys(given).find((name) => given[name] !== undefined && !Object.hasOwn(rules, name));
  if (unknown !== undefined) {
    throw new UserError(`${learner} has no setting "${unknown}". It has ${Object.keys(rules).sort().join(', ')}.`);
  }
  const entries = Object.entries(rules).map(([name, { initial, expected, read }]) => {
    const value = given[name] === undefined ? initial : read(given[name]);
    if (value === undefined) {
      throw new UserError(`The setting ${name} must be ${expected}, not ${JSON.stringify(given[name])}.`);
    }
    return [name, value];
  });
  return Object.fromEntries(entries) as SettingsOf<Rules>;
}
