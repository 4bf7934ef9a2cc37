recent_files = {
 "/home/user/Documents/lever.ipe",
}
