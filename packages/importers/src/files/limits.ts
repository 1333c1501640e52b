/** The longest line, JSON value, row, XML record or mail, in characters. Attachments count. */
export const recordLimit = 64 * 1024 * 1024;

/** The cause given for a record past the limit. */
export const overLimit = 'the record is over 64 MB';

/** The cause given for a record with bytes that could not be decoded. */
export const notUtf8 = 'not valid UTF-8; save the file as UTF-8, or name its encoding, as in --encoding windows-1252';
