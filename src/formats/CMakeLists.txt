find_package(pegtl REQUIRED GLOBAL)

tamakaze_layer(formats USES base LIBRARIES taocpp::pegtl)
