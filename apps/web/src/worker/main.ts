import "../shell/wording.ts";
import { expose } from "comlink";
import { PuzzleService } from "./service.ts";

expose(new PuzzleService());
