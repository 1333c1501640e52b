import { chooseTasks, loadTask } from './find-tasks.js';

describe('finding tasks', () => {
  it('finds only tasks, those that prepare the text first', async () => {
    const names = chooseTasks([]);
    expect(names.slice(0, 2)).toEqual(['code-detector', 'language']);
    for (const name of names) {
      expect(await loadTask(name)).toHaveProperty('evaluate');
    }
  }, 30_000);

  it('lists the tasks when one is misspelt', () => {
    expect(() => chooseTasks(['sentimnt'])).toThrow(/no task "sentimnt".*sentiment/);
  });
});
