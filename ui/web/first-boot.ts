// Written by `cargo xtask types`. Do not edit.
import type { Boot } from "../platform/generated";

export const FIRST_BOOT: Pick<Boot, "version" | "listings" | "settings"> = {
  "version": "0.1.0",
  "listings": [
    {
      "game": "pig",
      "fewest_players": 2,
      "most_players": 6,
      "measure": "chance",
      "options": {
        "target": 100,
        "head_start": 0
      },
      "limits": [
        {
          "option": "target",
          "min": 10,
          "max": 200
        },
        {
          "option": "head_start",
          "min": 0,
          "max": 50
        }
      ],
      "most_handicap": 50
    },
    {
      "game": "arena",
      "fewest_players": 2,
      "most_players": 2,
      "measure": "outcome",
      "options": {
        "size": 10,
        "blocked": null,
        "weapons": 4,
        "draw_after": 30,
        "riposte": false,
        "any_deal": false,
        "map": null
      },
      "limits": [
        {
          "option": "size",
          "min": 6,
          "max": 12
        },
        {
          "option": "blocked",
          "min": 0,
          "max": 25
        },
        {
          "option": "weapons",
          "min": 0,
          "max": 4
        },
        {
          "option": "draw_after",
          "min": 10,
          "max": 200
        }
      ],
      "most_handicap": 100
    },
    {
      "game": "yahtzee",
      "fewest_players": 1,
      "most_players": 6,
      "measure": "points",
      "options": {
        "rules": "official"
      },
      "limits": [],
      "most_handicap": 100
    }
  ],
  "settings": {
    "mode": "system",
    "language": "system",
    "motion": "normal",
    "pace": "usual",
    "sound": "on",
    "vibration": "on",
    "full_screen": "off",
    "meter": "off",
    "sorted": "off",
    "answers": "off",
    "size": "100",
    "theme": null,
    "asked_for_name": null,
    "setups": {},
    "guided": [],
    "tables": [],
    "site": null
  }
};
