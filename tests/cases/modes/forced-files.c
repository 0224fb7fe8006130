/* flags: -imacros inc/defines.h */
/* flags: -include inc/defines.h -imacros inc/system.h -include inc/plain.h */
/* flags: -imacros inc/defines.h -C */
/* flags: -imacros inc/defines.h -dU */
/* flags: -imacros inc/defines.h -P -dI -include inc/plain.h */
/* flags: -include inc/missing.h */
FROM_HEADER SYSTEM_MACRO(2)
