export const attachments = { ids: async () => [], clear() {} };
