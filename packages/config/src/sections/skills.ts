import * as z from "zod";
import { text } from "../fields.js";

/** The `[skills]` table. */
export const skills = z
  .strictObject({
    dir: text
      .optional()
      .describe("The folder of skills. If it is not set, no skill is read or written."),
    distiller: text
      .optional()
      .describe("A shell command that reads a finished run's patch and prints a lesson."),
    gate: text
      .optional()
      .describe(
        "A shell command that reads a new skill, and exits with 0 to keep it. If it is not set, a person approves each skill.",
      ),
  })
  .describe("Lessons that one run leaves for the next.");
