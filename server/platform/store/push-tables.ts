export interface PushTables {
  push_subscriptions: {
    id: string;
    token_hash: string;
    manager_id: string;
    endpoint: string;
    settings: string;
    changed_at: number;
  };
  /** `content` is null once it has been sent. The row stays until it expires, so that it is not sent again. */
  notifications: { id: string; subscription_id: string; content: string | null; attempts: number; expires_at: number };
}
