#!/usr/bin/env node
import { main } from "../main.ts";

main("binary-puzzle");
