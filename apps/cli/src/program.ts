import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addDashboardCommands } from './commands/dashboard-commands.js';
import { addImportCommands } from './commands/import-commands.js';
import { addLearningCommands } from './commands/learning-commands.js';
import { addMetricCommands } from './commands/metric-commands.js';
import { addServiceCommands } from './commands/service-commands.js';
import { addTextCommands } from './commands/text-commands.js';
import { addTuningCommands } from './commands/tuning-commands.js';
import { addSettingSources } from './setting-sources.js';
import { exitCodeHelp } from './terminal/exit-codes.js';

/** Commands declare their options here and import their work when run, which keeps start-up short. */
export function createProgram(): Command {
  const program = new Command('threadsense')
    .description("Community-support metrics from developers' conversations.")
    .version(manifest.version)
    .showHelpAfterError('Add --help for usage.')
    .addHelpText('after', exitCodeHelp)
    .exitOverride();
  addMetricCommands(program.commandsGroup('Metrics (start with analyse):'));
  addDashboardCommands(program);
  addServiceCommands(program.commandsGroup('The service:'));
  addImportCommands(program);
  addTextCommands(program.commandsGroup('Texts:'));
  addLearningCommands(program.commandsGroup('Models of your own:'));
  addTuningCommands(program);
  addSettingSources(program);
  return program;
}
