import { UserError } from '@threadsense/messages';
import type { ImportContext, JsonImporter, MessageDraft } from '@threadsense/provider-api';
import { readDate } from '../dates/read-date.js';
import type { XmlRecord } from '../xml/xml-records.js';
import { bugzillaRestImporter } from './bugzilla/bugzilla-rest.js';
import { xmlBugDrafts } from './bugzilla/bugzilla-xml.js';
import { discourseImporter } from './discourse.js';
import { gitHubRestImporter } from './github/github-rest.js';
import { gitLabImporter } from './gitlab/gitlab-importer.js';
import { jiraImporter } from './jira/jira-importer.js';
import { mailDraft } from './mail/mail-draft.js';
import { objectsIn } from './objects-in.js';
import { slackImporter } from './slack/slack-importer.js';
import { stackExchangeApiImporter } from './stack-exchange/stack-exchange-api.js';

type Data = Readonly<Record<string, unknown>>;
type Converter = Pick<JsonImporter<Data>, 'convert'>;

interface Item {
  readonly backend_name: string;
  readonly perceval_version?: string;
  readonly category?: string;
  readonly origin: string;
  readonly data: Data;
}

const mail: Converter = {
  convert(data, context) {
    const texts = Object.entries(data).filter(([, value]) => typeof value === 'string');
    const headers = new Map(texts.map(([name, value]) => [name.toLowerCase(), value as string]));
    const { plain: text, html } = (data.body ?? {}) as { plain?: string; html?: string };
    const header = (name: string): string | undefined => headers.get(name);
    return [mailDraft({ header, subject: header('subject'), text, html, envelope: header('unixfrom') }, context)];
  },
};

/** Pipermail drops the header that names the list, but the origin is the list's archive. */
const pipermail: Converter = {
  convert: (data, context) => mail.convert({ 'List-Id': context.defaultProject('mail'), ...data }, context),
};

const bugzilla: Converter = {
  convert(data, context) {
    const changes = objectsIn(data.activity as { What?: string; When?: string }[]);
    const history = changes.map(({ What: what, When: when }) => ({
      when: readDate(when ?? ''),
      changes: [{ field_name: what?.toLowerCase() }],
    }));
    return xmlBugDrafts(asXml(data), context, history);
  },
};

const slack: Converter = {
  convert: (data, context) =>
    slackImporter.convert({ channel: (data.channel_info as { name?: string } | undefined)?.name, ...data }, context),
};

/** Perceval wraps what each service's own API gives. */
const backends = new Map<string, Converter>(
  Object.entries({
    github: gitHubRestImporter,
    gitlab: gitLabImporter,
    jira: jiraImporter,
    bugzilla,
    bugzillarest: bugzillaRestImporter,
    discourse: discourseImporter,
    stackexchange: stackExchangeApiImporter,
    slack,
    mbox: mail,
    pipermail,
    hyperkitty: mail,
    groupsio: mail,
    nntp: mail,
  }),
);

/** GrimoireLab Perceval's items. */
export const percevalImporter: JsonImporter<Item> = {
  name: 'GrimoireLab Perceval output',
  recognises: ({ backend_name: backend, data }) =>
    typeof backend === 'string' && typeof data === 'object' && data !== null,
  convert({ backend_name: backend, category, origin, data }, context): Iterable<MessageDraft> {
    const converter = backends.get(backend.toLowerCase());
    if (category === 'repository' || category === 'commit') {
      context.skip(`Perceval items of the category ${category}`);
      return [];
    }
    if (!converter) {
      throw new UserError(
        `Perceval's backend ${backend.slice(0, 40)} is not supported; these are: ${[...backends.keys()].join(', ')}`,
      );
    }
    return converter.convert(data, withOrigin(context, origin));
  },
};

/** Where the data names no project, the item's origin does. */
function withOrigin(context: ImportContext, origin: string | undefined): ImportContext {
  return {
    options: context.options,
    defaultProject: (name) => origin?.replace(/^\w+:\/\/([^/@]*@)?|\/$/g, '') || context.defaultProject(name),
    skip: (what) => context.skip(what),
    notice: (text) => context.notice(text),
    memo: () => context.memo(),
    shared: (kind) => context.shared(kind),
  };
}

/** Perceval gives XML as JSON: lists for children, `__text__` for text, and attributes as they are. */
function asXml(element: Data): XmlRecord {
  return {
    attributes: element as XmlRecord['attributes'],
    text: String(element.__text__ ?? ''),
    children: (name) => objectsIn(element[name] as Data[]).map(asXml),
  };
}
