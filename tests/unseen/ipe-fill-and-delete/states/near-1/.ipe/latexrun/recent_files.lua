recent_files = {
 "/home/user/Documents/garden.ipe",
}
