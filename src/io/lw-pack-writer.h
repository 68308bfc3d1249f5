/* lw-pack-writer.h: a pack as XML, one element a line. The same pack gives the same bytes. */
#pragma once

#include "rules/lw-pack.h"

/* `baked` is NULL to save, or LwExport.baked to export. */
GBytes *lw_pack_writer_write (const LwPack *pack, const GPtrArray *baked);
