export { type Diagnosis, type DoctorOptions, doctor, type Finding } from "./doctor.ts";
