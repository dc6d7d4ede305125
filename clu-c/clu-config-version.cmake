# Tells find_package(clu VERSION) that a release serves the users of any earlier one.
#
# SPDX-License-Identifier: MIT OR Apache-2.0
# derived: version
if(PACKAGE_VERSION VERSION_GREATER_EQUAL PACKAGE_FIND_VERSION)
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
if(PACKAGE_VERSION VERSION_EQUAL PACKAGE_FIND_VERSION)
  set(PACKAGE_VERSION_EXACT TRUE)
endif()
