/* lw-test-levels.h: small levels and packs that tests of any layer can start from. */
#pragma once

#include "rules/lw-pack.h"

/* A table of columns x rows tiles on each of its layers. */
LwLevel *lw_test_make_block (const char *id, guint columns, guint rows, guint layers);
/* A pack with a 4 x 2 block for each letter, which is its id. */
LwPack *lw_test_make_lettered_pack (const char *letters);
/* The ids of the pack's levels, run together. */
char *lw_test_spell_pack (const LwPack *pack);
/* The sample pack that ships with the editor. */
LwPack *lw_test_load_sample_pack (void);
