/* lw-pond-facts.h: indexes into the `facts` of a pond's study or rating. */
#pragma once

typedef enum
{
  LW_POND_FACT_PAR,   /* LW_NO_FACT if there is no route, or none was found */
  LW_POND_FACT_POSES, /* LW_NO_FACT for a draft, and when they pass the limit */
} LwPondFact;
