/* flags: -x c++ -std=c++20 */
#define M name
module;
export module M;
import M;
  import other.part;
int import;
