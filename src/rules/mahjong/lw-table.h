/* lw-table.h: the mahjong kind. Positions are in half tiles, so a tile covers 2 x 2 cells. */
#pragma once

#include "rules/lw-kind.h"

#define LW_TABLE_MAX_TILES 2048
#define LW_TABLE_MAX_FACES 1024

typedef enum
{
  LW_DEAL_FORWARD,
  LW_DEAL_SHUFFLE,
  LW_DEAL_BACKWARD,
  LW_DEAL_FIXED,
} LwDeal;

typedef enum
{
  LW_PLAYER_RANDOM,
  LW_PLAYER_GREEDY,
  LW_PLAYER_PERFECT,
} LwPlayer;

/* Indexes into a table's settings. */
typedef enum
{
  LW_TABLE_DEAL,
  LW_TABLE_PLAYER,
  LW_TABLE_FACES,
  LW_TABLE_COPIES,
  LW_TABLE_N_SETTINGS,
} LwTableSetting;

typedef struct
{
  LwDeal deal;
  LwPlayer player;
  guint faces, copies;
} LwTableRules;

extern const LwKind lw_mahjong_kind;

LwTableRules lw_table_get_rules (const LwLevel *level);

static inline guint
lw_table_face_of_pair (const LwTableRules *rules, guint pair)
{
  return pair / (rules->copies / 2) % rules->faces;
}
