/* lw-table-survey.h: keeps the comparison of the document's table coming, behind the live figure,
 * and remembers it by content. */
#pragma once

#include "analysis/mahjong/lw-table-comparison.h"
#include "document/lw-document.h"

typedef struct _LwTableSurvey LwTableSurvey;

typedef void (*LwTableSurveyFunc) (gpointer owner);

/* `arrived` is called when figures come or sharpen. */
LwTableSurvey *lw_table_survey_new (LwDocument *document, LwTableSurveyFunc arrived,
                                    gpointer owner);
void lw_table_survey_free (LwTableSurvey *self);

/* Follows the document's level, which is a table. */
void lw_table_survey_update (LwTableSurvey *self);
/* Drops the work under way; the next update resumes it. */
void lw_table_survey_stop (LwTableSurvey *self);

/* For the level as of the last update; NULL until there are figures. */
const LwTableComparisonRow *lw_table_survey_get_row (const LwTableSurvey *self, LwDeal deal);
