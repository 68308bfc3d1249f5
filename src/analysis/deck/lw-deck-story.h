/* lw-deck-story.h: a play in words, for captions, screen readers and reports. */
#pragma once

#include "analysis/deck/lw-deck-path.h"

/* "A", "7" or "Q", translated, for a standard card. */
const char *lw_deck_card_get_rank_name (guint card);
/* "7♥", "wild card" or "penalty card", translated. */
char *lw_deck_card_dup_name (guint card);

/* What happens at a step, from 0 to n_steps: one or two translated sentences. */
char *lw_deck_story_tell (const LwDeckPath *path, guint step);
/* An "av" with a record for each frame, as LwAnalyser.describe_path gives them; floating.
 * `path` may be NULL. */
GVariant *lw_deck_story_describe (const LwDeckPath *path);
