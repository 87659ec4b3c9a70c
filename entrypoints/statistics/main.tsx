import "../../components/common/theme.css";
import { StatisticsPage } from "../../components/pages/StatisticsPage";
import { message } from "../../lib/platform/i18n";
import { mount } from "../../lib/ui/mount";

mount(<StatisticsPage />, message("statistics"));
