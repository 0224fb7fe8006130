// 2:12: error: expected '{', found '<'
int main() <% return 0; %>
