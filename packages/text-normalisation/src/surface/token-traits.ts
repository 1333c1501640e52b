import { hashToken } from '../tokens/token-hash.js';

/** The tokens that surface features and the test for English look for. */
const members = {
  positiveEmoticon:
    '🙂 😀 😃 😄 😁 😆 😊 ☺ 😉 😛 😜 😝 😂 🤣 😅 😍 🥰 😘 😎 🤗 🤩 🥳 😇 😸 😺 😻 ❤ ♥ 💕 💖 💙 💚 💛 💜 👍 👏 🙌 🙏 👌 💪 🎉 🎊 ✨ 🚀 💯 ⭐ 🌟 🍻',
  negativeEmoticon: '🙁 ☹ 😕 😞 😟 😔 😢 😭 😿 😠 😡 🤬 😤 😒 🙄 😑 😩 😫 😖 😣 😥 😓 😰 😨 😱 🤦 🤮 🤢 💔 👎 💩 🖕',
  otherEmoticon: '😐 😮 😯 😲 😳 🤔 🤷 😬 😶 🙃 😏 👀 🤯',
  question: '? ?? ?!',
  exclamation: '! !! ?!',
  questionRun: '??',
  exclamationRun: '!!',
  mixedMarkRun: '?!',
  ellipsis: '...',
  fullStop: '.',
  questionWord: 'how what why when where who whom whose which',
  negation: 'not no never without none nothing nobody nowhere neither nor hardly barely nope',
  thanksWord: 'thanks thank thanked thankful thankyou thanx thx thnx tnx ty tia grateful appreciate appreciated kudos',
  helpWord: 'help helps helped helping advice advise guidance guide assist assistance hint hints suggestions tips',
  upvoteWord: 'upvote upvotes upvoted upvoting upvoter +1',
  downvoteWord: 'downvote downvotes downvoted downvoting downvoter -1',
  url: '<url>',
  mention: '<user>',
  inlineCode: '<code>',
  english: `the and of to is it that this you for with have be are was not but on if can will would should could what when
    there they we my your from at or does did has been just like how why which some any about it's 's please thanks get
    he she his her them our out up all one now than then these those were had more only very good work works see`,
};

export type Trait = keyof typeof members;

export const traitNames = Object.keys(members) as Trait[];

/** One bit for each trait. */
export const traitBits = Object.fromEntries(traitNames.map((name, index) => [name, 1 << index])) as Record<
  Trait,
  number
>;

// An open-addressed table, since a Map costs several times as much for each token.
const slotMask = 4095;
const slotHashes = new Int32Array(slotMask + 1);
const slotTraits = new Int32Array(slotMask + 1);

function slotOf(hash: number): number {
  let slot = hash & slotMask;
  while (slotTraits[slot] !== 0 && slotHashes[slot] !== hash) {
    slot = (slot + 1) & slotMask;
  }
  return slot;
}

for (const name of traitNames) {
  for (const hash of members[name].split(/\s+/).map(hashToken)) {
    const slot = slotOf(hash);
    slotHashes[slot] = hash;
    slotTraits[slot] |= traitBits[name];
  }
}

/** The {@link traitBits} of the token with this hash. */
export function traitsOf(hash: number): number {
  return slotTraits[slotOf(hash)];
}
