/** The public API, as JSON over HTTP at the page's own address. */
import { InfoService } from "@api/info_service_pb";
import { LayoutService } from "@api/layout_service_pb";
import { MeshService } from "@api/mesh_service_pb";
import { PivotService } from "@api/pivot_service_pb";
import { ShapeService } from "@api/shape_service_pb";
import { SplitService } from "@api/split_service_pb";
import { Code, ConnectError, createClient, type Interceptor } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { signal } from "@preact/signals";

const KEY_ITEM = "boxsplitgen.key";

/** Set while calls wait for an API key. */
export const keyPrompt = signal<{ refused: boolean; answered: PromiseWithResolvers<void> }>();

export function giveKey(key: string): void {
  sessionStorage.setItem(KEY_ITEM, key);
  keyPrompt.value?.answered.resolve();
  keyPrompt.value = undefined;
}

export const hasCode = (error: unknown, code: Code) => error instanceof ConnectError && error.code === code;

const withKey: Interceptor = (next) => async (request) => {
  for (;;) {
    const key = sessionStorage.getItem(KEY_ITEM);
    if (key) request.header.set("authorization", `Bearer ${key}`);
    try {
      return await next(request);
    } catch (error) {
      if (!hasCode(error, Code.Unauthenticated)) throw error;
      if (sessionStorage.getItem(KEY_ITEM) !== key) continue; // a key was given while this call was out
      keyPrompt.value ??= { refused: key !== null, answered: Promise.withResolvers() };
      await keyPrompt.value.answered.promise;
    }
  }
};

const transport = createConnectTransport({
  baseUrl: new URL(".", location.href).href,
  interceptors: [withKey],
});

export const api = {
  ...createClient(InfoService, transport),
  ...createClient(LayoutService, transport),
  ...createClient(PivotService, transport),
  ...createClient(SplitService, transport),
  ...createClient(ShapeService, transport),
  ...createClient(MeshService, transport),
};

/** The one sample of a reply to a request for one. */
export function onlySample<Sample>({ samples: [sample] }: { samples: Sample[] }): Sample {
  if (!sample) throw new Error("the server sent an empty reply");
  return sample;
}

/** Why something failed, as the second half of a sentence. */
export function reason(error: unknown): string {
  if (!(error instanceof ConnectError)) return error instanceof Error ? error.message : String(error);
  if (error.cause instanceof TypeError || error.code === Code.Unavailable) return "the server cannot be reached";
  if (error.code === Code.ResourceExhausted) return "the server is busy; try again in a moment";
  if (error.code === Code.DeadlineExceeded) return "the server took too long";
  return error.rawMessage.replace(/^options\.\w+: /, "");
}
