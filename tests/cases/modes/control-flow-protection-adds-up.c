/* flags: -P -fcf-protection=branch -fcf-protection=return */
/* flags: -P -fgnuc-version=15.3.0 -fcf-protection=branch -fcf-protection=return */
/* flags: -P -fgnuc-version=15.3.0 -fcf-protection -fcf-protection=none -fcf-protection=return */
__CET__
