#include "support/lw-test-deck.h"

#include "analysis/lw-rate.h"
#include "support/lw-test-files.h"

LwLevel *
lw_test_deck_new (const char *content)
{
  g_autofree char *text = g_strconcat ("<pack><deck>", content, "</deck></pack>", NULL);
  g_autoptr (LwPack) pack = lw_test_read_text (text, NULL);

  return lw_level_ref (lw_pack_get_level (pack, 0));
}

LwRating *
lw_test_deck_rate (const LwLevel *deck, guint64 games)
{
  /* No tuner or editor plays this seed, so these games are fresh ones. */
  return lw_rate_level (deck, games, &(LwWork){ .seed = 20261 });
}
