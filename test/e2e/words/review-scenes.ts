import { buttonsOf } from '../../../src/playground/index.js';

export const REVIEW_SCENES = {
  async 'psynthesis reviewed'({ alice }) {
    const type = (name, values = {}) => alice.command(`psynthesis ${name}`, values);
    await type('review');
    for (const style of ['text', 'image']) {
      await type('hotseat', { size: 2, revolutions: 1, style });
      for (const cell of ['a1', 'e5', 'a3', 'e3']) await type('prepare', { cell });
      for (let turn = 0; turn < 12; turn++) await type('done');
      const { message } = await type('review');
      await alice.press(message, buttonsOf(message)[0].custom_id);
    }
  },
};
