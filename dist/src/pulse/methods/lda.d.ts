import { type Fit, type Task } from "./method.ts";
export declare function fitLda(task: Task): Fit;
