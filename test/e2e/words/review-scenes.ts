import { buttonsOf } from '../../../src/playground/index.js';

export const REVIEW_SCENES = {
  async 'psynthesis reviewed'({ alice }) {
    const type = (name, values = {}) => alice.command(`psynthesis ${name}`, values);
    await type('review');
    for (const style of ['text', 'image']) {
      await type('hotseat', { size: 1, revolutions: 1, style });
      for (const cell of ['a1', 'c2']) await type('prepare', { cell });
      for (let turn = 0; turn < 6; turn++) await type('done');
      await type('surrender');
      const { message } = await type('review');
      await alice.press(message, buttonsOf(message)[0].custom_id);
    }
  },
};
