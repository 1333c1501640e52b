/** The parts of GitLab's REST objects that are read. */

export interface GitLabText {
  readonly id?: number;
  readonly project_id?: number;
  readonly author?: { readonly username?: string; readonly bot?: boolean } | null;
  /** A project export has this in place of a user name. */
  readonly author_id?: number;
  readonly created_at?: string;
  readonly updated_at?: string;
}

export interface Note extends GitLabText {
  readonly body?: string;
  readonly note?: string;
  readonly system?: boolean;
  readonly noteable_type?: string;
  readonly noteable_id?: number;
  readonly noteable_iid?: number;
}

export interface Issue extends GitLabText {
  readonly iid?: number;
  readonly web_url?: string;
  readonly title?: string;
  readonly description?: string | null;
  readonly state?: string;
  readonly closed_at?: string | null;
  readonly merged_at?: string | null;
  readonly source_branch?: string;
  readonly notes?: readonly Note[];
  readonly notes_data?: readonly Note[];
  readonly individual_note?: boolean;
}
