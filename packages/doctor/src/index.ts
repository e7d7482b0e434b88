export type { Diagnosis, Finding } from "./diagnosis.ts";
export { type DoctorOptions, doctor } from "./doctor.ts";
