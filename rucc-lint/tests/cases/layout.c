// gcc-12 -Wpadded -Wpacked -Wpacked-not-aligned
struct a { char c;
  int i; //~ padded
  char d;
}; //~ padded
struct
b
{ int i; char c;
}
; //~ padded
typedef struct
{ int i; char c;
} c; //~ padded
union d { char c[5];
  int i;
}; //~ padded
struct e { int a : 3;
  int b : 30;
  char c; //~ padded
  int : 0; //~ padded
  int d;
};
struct f { char c;
  struct { int i; }; //~ padded
  int x : 3;
}; //~ padded
struct g { char c;
  int rest[]; //~ padded
};
struct __attribute__((packed)) h { int i;
}; //~ packed
struct __attribute__((packed)) i { char c;
  int i;
};
struct j { char c __attribute__((packed)); //~ attributes
  int i __attribute__((packed));
};
struct k { int i;
  int j __attribute__((packed)); //~ attributes
};
struct __attribute__((aligned(8))) al { int x[2]; };
struct __attribute__((packed)) l { char c;
  struct al a; //~ packed-not-aligned
}; //~ packed-not-aligned
struct __attribute__((packed)) m {
  struct al a;
}; //~ packed packed-not-aligned
struct __attribute__((packed, aligned(8))) n {
  struct al a;
}; //~ packed
struct __attribute__((packed)) o { char a;
  char b;
}; //~ packed
typedef int wide __attribute__((aligned(8)));
struct __attribute__((packed)) p { char c;
  wide w;
};
#pragma pack(2)
struct q { char c;
  struct al a; //~ packed-not-aligned padded
}; //~ packed-not-aligned
#pragma pack()
struct r { char a : 3;
  char b; //~ padded
};
struct s { char a : 3;
}; //~ padded
struct t { char c;
  int : 0; //~ padded
  char d;
};
struct __attribute__((packed)) u { char c;
  struct al a[2];
};
struct __attribute__((packed)) v { short s;
  char c;
};
union __attribute__((packed)) w { int i;
};
#define RECORD(name) typedef struct { \ //~ padded
  int i; char c; \
} name;
RECORD(x)
RECORD(
  y)
