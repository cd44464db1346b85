find_package(pegtl REQUIRED GLOBAL)

tamakaze_layer(script USES base LIBRARIES taocpp::pegtl)
