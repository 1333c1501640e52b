import type { Importer } from '@threadsense/provider-api';
import { bugzillaRestImporter } from './formats/bugzilla/bugzilla-rest.js';
import { bugzillaXmlImporter } from './formats/bugzilla/bugzilla-xml.js';
import { csvImporter } from './formats/csv/csv-importer.js';
import { discourseImporter } from './formats/discourse.js';
import { gitHubCliImporter } from './formats/github/github-cli.js';
import { gitHubArchiveImporter, gitHubWebhookImporter } from './formats/github/github-events.js';
import { gitHubBackupImporter, gitHubRestImporter } from './formats/github/github-rest.js';
import { gitLabImporter } from './formats/gitlab/gitlab-importer.js';
import { jiraImporter } from './formats/jira/jira-importer.js';
import { mailImporter } from './formats/mail/mail-importer.js';
import { messageLinesImporter } from './formats/message-lines.js';
import { percevalImporter } from './formats/perceval.js';
import { slackImporter } from './formats/slack/slack-importer.js';
import { stackExchangeApiImporter } from './formats/stack-exchange/stack-exchange-api.js';
import { stackExchangeDumpImporter } from './formats/stack-exchange/stack-exchange-dump.js';

/** The formats that need no plugin, in the order in which they are asked. Each loads its parser when first used. */
export const builtInImporters: readonly Importer[] = [
  messageLinesImporter,
  percevalImporter,
  gitHubArchiveImporter,
  gitHubWebhookImporter,
  gitHubBackupImporter,
  gitHubRestImporter,
  gitHubCliImporter,
  gitLabImporter,
  jiraImporter,
  bugzillaRestImporter,
  discourseImporter,
  stackExchangeApiImporter,
  slackImporter,
  bugzillaXmlImporter,
  stackExchangeDumpImporter,
  mailImporter,
  csvImporter,
];
