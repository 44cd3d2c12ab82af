import { type Fit, type Task } from "./method.ts";
export declare function fitGates(task: Task): Fit;
