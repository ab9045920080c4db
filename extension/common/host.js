/** @file The native-messaging host that `mathtips setup` registers. All that it can do is start the server. */

const HOST_NAME = "mathtips";

/** @type {chrome.permissions.Permissions} */
export const HOST_PERMISSION = { permissions: ["nativeMessaging"] };

/**
 * Resolves to the host's reply, or to null if there is no host, or no permission to call it.
 * @param {{type: "start", port: number}} message
 * @returns {Promise<{version?: string, error?: string} | null>}
 */
export async function askHost(message) {
  try {
    return (await chrome.runtime.sendNativeMessage(HOST_NAME, message)) ?? null;
  } catch {
    return null;
  }
}
