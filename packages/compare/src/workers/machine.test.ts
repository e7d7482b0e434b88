import { afterEach, expect, test, vi } from "vitest";
import { jobCount } from "./machine.ts";

// A host with 64 cores and 256 GB, whose only files are `host.files`.
const host = vi.hoisted(() => ({ files: {} }));
vi.mock("node:os", () => ({ availableParallelism: () => 64, totalmem: () => 2 ** 38 }));
vi.mock("node:fs", () => ({
  readFileSync(path) {
    if (path in host.files) return `${host.files[path]}\n`;
    throw new Error("ENOENT");
  },
}));

afterEach(() => vi.restoreAllMocks());

function contain(groups, files, gigabytes = 0) {
  const entries = Object.entries(files).map(([path, text]) => [`/sys/fs/cgroup/${path}`, text]);
  host.files = { ...Object.fromEntries(entries), ...(groups && { "/proc/self/cgroup": groups }) };
  vi.spyOn(process, "constrainedMemory").mockReturnValue(gigabytes * 2 ** 30);
}

const version1 = (quota) => ({ "cpu/cpu.cfs_quota_us": quota, "cpu/cpu.cfs_period_us": 100_000 });

test.each([
  ["no control groups", undefined, {}, 64],
  ["no quota", "0::/", { "cpu.max": "max 100000" }, 64],
  ["a quota of two and a half cores", "0::/", { "cpu.max": "250000 100000" }, 2],
  ["a quota of half a core", "0::/", { "cpu.max": "50000 100000" }, 1],
  ["a lower quota above its own group", "0::/a/b", { "a/cpu.max": "300000 100000", "a/b/cpu.max": "800000 100000" }, 3],
  ["a quota in version 1", "5:cpuset:/x\n4:cpu,cpuacct:/docker/1f\n0::/", version1(400_000), 4],
  ["no quota in version 1", "4:cpu:/", version1(-1), 64],
])("the usual number of jobs follows %s", (_, groups, files, jobs) => {
  contain(groups, files);
  expect(jobCount()).toBe(jobs);
});

test.each([
  [0.25, 1],
  [2, 2],
  [8, 11],
])("a container of %s GB has room for %s jobs, unless the user asks for more", (gigabytes, jobs) => {
  contain("0::/", {}, gigabytes);
  expect([jobCount(), jobCount(40)]).toEqual([jobs, 40]);
});
