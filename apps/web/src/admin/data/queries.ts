import type {
  Access,
  ApprovalsResponse,
  AuditResponse,
  GraphResponse,
  MatrixResponse,
  Page,
  RunsResponse,
  RunView,
  SkillResponse,
  StatisticsResponse,
  Trace,
  TracesResponse,
  TriggersResponse,
  UncoveredResponse,
} from "@skillway/server";
import {
  infiniteQueryOptions,
  keepPreviousData,
  MutationCache,
  QueryCache,
  QueryClient,
  queryOptions,
} from "@tanstack/react-query";
import { type Request, request, statusOf } from "./request.ts";

type Filters = NonNullable<Request["query"]>;

/** How often a page that shows a release looks again, while it is visible. */
const LIVE = { refetchInterval: 5000 };

/** How often an open run is read again, until it ends. */
const FOLLOWING_MS = 1000;

const read = <T>(path: string, query: Filters = {}) =>
  queryOptions({ queryKey: [path, query], queryFn: ({ signal }) => request<T>(path, { query, signal }) });

const readPages = <T extends Page>(path: string, query: Filters) =>
  infiniteQueryOptions({
    queryKey: [path, query],
    queryFn: ({ pageParam, signal }) => request<T>(path, { query: { ...query, before: pageParam }, signal }),
    initialPageParam: "",
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
  });

export const skillPath = (name: string) => `/admin/skills/${encodeURIComponent(name)}`;

export const queries = {
  access: () => read<Access>("/console/access"),
  /** For its names and platforms, which seldom change. */
  catalogue: () => ({ ...read<MatrixResponse>("/admin/skills"), staleTime: 60_000 }),
  matrix: () => ({ ...read<MatrixResponse>("/admin/skills"), ...LIVE }),
  skill: (name: string) => ({ ...read<SkillResponse>(skillPath(name)), ...LIVE }),
  statistics: (filters: Filters) => ({
    ...read<StatisticsResponse>("/admin/statistics", filters),
    placeholderData: keepPreviousData,
  }),
  traces: (filters: Filters) => readPages<TracesResponse>("/admin/traces", filters),
  tracesBefore: (filters: Filters) => ({ ...read<TracesResponse>("/admin/traces", filters), staleTime: 60_000 }),
  trace: (id: string) => read<Trace>(`/admin/traces/${encodeURIComponent(id)}`),
  graph: (name: string, version: string) => read<GraphResponse>(`${skillPath(name)}/graph`, { version }),
  runs: (filters: Filters) => ({
    ...read<RunsResponse>("/admin/runs", filters),
    ...LIVE,
    placeholderData: keepPreviousData,
  }),
  run: (id: string) =>
    queryOptions({
      ...read<RunView>(`/admin/runs/${encodeURIComponent(id)}`),
      refetchInterval: ({ state }) => state.data !== undefined && !state.data.endedAt && FOLLOWING_MS,
    }),
  triggers: () => ({ ...read<TriggersResponse>("/admin/triggers"), ...LIVE }),
  approvals: () => ({ ...read<ApprovalsResponse>("/admin/approvals"), ...LIVE }),
  uncovered: (filters: Filters) => read<UncoveredResponse>("/admin/uncovered", filters),
  audit: (filters: Filters) => readPages<AuditResponse>("/admin/audit", filters),
};

export function createQueryClient(): QueryClient {
  // A sign-in that has run out leads back to the sign-in form, at the same address.
  function onError(error: Error) {
    if (statusOf(error) === 401 || statusOf(error) === 403) void client.invalidateQueries(queries.access());
  }
  const client: QueryClient = new QueryClient({
    queryCache: new QueryCache({
      onError: (error, { queryKey }) => queryKey[0] !== queries.access().queryKey[0] && onError(error),
    }),
    mutationCache: new MutationCache({ onError }),
    // The server may be on this machine, so the browser's own idea of being offline says nothing.
    // And a release must never be queued, to go out later when nobody is watching.
    defaultOptions: { queries: { retry: false, networkMode: "always" }, mutations: { networkMode: "always" } },
  });
  return client;
}
